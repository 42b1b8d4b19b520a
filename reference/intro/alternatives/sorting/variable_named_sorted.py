def in_order(numbers):
    sorted = []
    for number in numbers:
        place = 0
        while place < len(sorted) and sorted[place] < number:
            place += 1
        sorted.insert(place, number)
    return sorted

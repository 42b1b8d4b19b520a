bill, friends = int(input()), int(input())
kronor, ore = divmod(round(bill * 110 / friends), 100)
print("{}.{:02} kr".format(kronor, ore))

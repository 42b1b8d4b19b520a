def main():
    minutes, seconds = divmod(int(input()), 60)
    hours, minutes = divmod(minutes, 60)
    print(f"{hours} h {minutes} min {seconds} s")


if __name__ == "__main__":
    main()

equivalent:
  For 9, one more call adds the 0 before it.:
    - "digit_sum: if n < 10: → if n < 9:"

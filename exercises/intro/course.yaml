title: {en: A first course, sv: En första kurs}
reference: ../../reference/intro

assignments:
  lab1: {title: {en: Input and output, sv: In- och utmatning}, exercises: [clock, taxi, bill]}
  lab2: {title: {en: Loops and files, sv: Slingor och filer}, exercises: [guess, account, words]}
  lab3: {title: {en: Functions, sv: Funktioner}, exercises: [triangle, weather, sorting, digits, recipe]}

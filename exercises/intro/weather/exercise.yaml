# Shows a script with functions: some cases call them, and others run the whole program.
id: weather
title: {en: Fahrenheit, sv: Fahrenheit}
module: weather
languages: [python]

groups:
  - name: functions
    cases:
      - {name: boiling, call: to_celsius(212), returns: 100.0}
      - {name: mild, call: describe(15), returns: "'mild'"}
      - {name: fraction, call: to_celsius(36.5), returns: 2.5, hidden: true}
      - {name: zero, call: describe(0), returns: "'mild'", hidden: true}
      - {name: frost, call: describe(-0.5), returns: "'freezing'", hidden: true}
      - {name: almost-hot, call: describe(24.5), returns: "'mild'", hidden: true}
      - {name: twenty-five, call: describe(25), returns: "'hot'", hidden: true}
  - name: program
    cases:
      - {name: example, stdin: 100, stdout: 37.8 C is hot}
      - {name: winter, stdin: -4.5, stdout: -20.3 C is freezing, hidden: true}

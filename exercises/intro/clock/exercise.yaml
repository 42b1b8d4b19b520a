# Shows plain input and output.
id: clock
title: {en: Hours and minutes, sv: Timmar och minuter}
module: clock

cases:
  - {name: example, stdin: 3725, stdout: 1 h 2 min 5 s}
  - {name: short, stdin: 59, stdout: 0 h 0 min 59 s}
  - {name: nothing, stdin: 0, stdout: 0 h 0 min 0 s, hidden: true}
  - {name: whole-hour, stdin: 3600, stdout: 1 h 0 min 0 s, hidden: true}
  - {name: almost-two, stdin: 7199, stdout: 1 h 59 min 59 s, hidden: true}
  - {name: days, stdin: 200000, stdout: 55 h 33 min 20 s, hidden: true}

hints:
  - case: example
    answer: 62
    text:
      en: Sixty of those minutes are already counted as an hour.
      sv: Sextio av de minuterna är redan räknade som en timme.

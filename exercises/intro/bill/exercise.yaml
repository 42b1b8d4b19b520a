# Shows `pattern`: a decimal point and a decimal comma both pass.
id: bill
title: {en: Splitting the bill, sv: Dela på notan}
module: bill
checker: pattern

cases:
  - {name: example, stdin: "100\n3\n", stdout: '36[.,]67 kr'}
  - {name: even, stdin: "400\n4\n", stdout: '110[.,]00 kr'}
  - {name: alone, stdin: "95\n1\n", stdout: '104[.,]50 kr', hidden: true}
  - {name: down, stdin: "250\n9\n", stdout: '30[.,]56 kr', hidden: true}
  - {name: small, stdin: "1\n12\n", stdout: '0[.,]09 kr', hidden: true}

hints:
  - verdicts: [wrong_answer]
    text:
      en: Write the share with the tip, two decimals and “kr”, as in 36.67 kr or 36,67 kr.
      sv: Skriv beloppet med dricks, två decimaler och ”kr”, som 36,67 kr eller 36.67 kr.

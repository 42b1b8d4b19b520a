checker: pattern

cases:
  - {stdin: 5, stdout: '2[.,]50*'}
  - {stdin: 9, stdout: '4[.,]50*', hidden: true}

variables:
  GRADER_SOURCE: "@SOURCE@"

check:
  image: python:@PYTHON@
  timeout: 15m
  script:
    - pip install "${GRADER_SOURCE:?Set this variable to where pip finds the grader}" @OPTIONS@
    - grader check --junit junit.xml
  artifacts:
    when: always
    reports:
      junit: junit.xml

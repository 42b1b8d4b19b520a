# Written by `grader generate`.
seed: '0'
groups:
  valid-random:
  - name: valid-random-1
    call: valid([3, 3])
    returns: 'False'
  - name: valid-random-2
    call: valid([3, 1, 2])
    returns: 'False'
  - name: valid-random-3
    call: valid([4, 2, 5, 1])
    returns: 'False'
  - name: valid-random-4
    call: valid([2, 5, 7, 1, 3])
    returns: 'True'
  - name: valid-random-5
    call: valid([7, 5, 2, 6, 1])
    returns: 'True'
  - name: valid-random-6
    call: valid([5, 8, 6, 4, 2, 8])
    returns: 'False'
  - name: valid-random-7
    call: valid([5, 2, 8, 6, 3, 1, 7])
    returns: 'False'
  - name: valid-random-8
    call: valid([4, 7, 3, 6, 2, 5, 8, 1])
    returns: 'False'

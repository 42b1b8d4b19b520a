# Written by `grader generate`.
seed: '0'
groups:
  near:
  - name: near-1
    stdin: "123485796\n"
    stdout: "Denna ställning kräver 1 drag\n"
  - name: near-2
    stdin: "413825796\n"
    stdout: "Denna ställning kräver 2 drag\n"
  - name: near-3
    stdin: "342156789\n"
    stdout: "Denna ställning kräver 3 drag\n"
  - name: near-4
    stdin: "136847295\n"
    stdout: "Denna ställning kräver 4 drag\n"
  - name: near-5
    stdin: "413275689\n"
    stdout: "Denna ställning kräver 4 drag\n"
  further:
  - name: further-1
    stdin: "538249761\n"
    stdout: "Denna ställning kräver 5 drag\n"
  - name: further-2
    stdin: "312495768\n"
    stdout: "Denna ställning kräver 5 drag\n"
  - name: further-3
    stdin: "481972563\n"
    stdout: "Denna ställning kräver 6 drag\n"
  far:
  - name: far-1
    stdin: "274198356\n"
    stdout: "Denna ställning kräver 7 drag\n"
  - name: far-2
    stdin: "241635879\n"
    stdout: "Denna ställning kräver 8 drag\n"
  - name: far-3
    stdin: "178263594\n"
    stdout: "Denna ställning kräver 9 drag\n"
  - name: far-4
    stdin: "854927316\n"
    stdout: "Denna ställning kräver 10 drag\n"
  - name: far-5
    stdin: "987456321\n"
    stdout: "Denna ställning kräver 11 drag\n"

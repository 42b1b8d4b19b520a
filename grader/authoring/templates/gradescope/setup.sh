#!/usr/bin/env bash
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

# The system's own Python, since the submissions' user must be able to read it.
python=/usr/bin/python3
"$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' || python=/usr/bin/python3.11

missing=()
"$python" -c 'import ensurepip' 2>/dev/null || missing+=("${python##*/}-venv")
command -v g++ >/dev/null || missing+=(g++)
/sbin/ldconfig -p | grep libseccomp >/dev/null || missing+=(libseccomp2)
if ((${#missing[@]})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y "${missing[@]}"
fi

"$python" -m venv "$here/../venv"
"$here/../venv/bin/pip" install --quiet --requirement "$here/requirements.txt"
"$here/../venv/bin/python" -m compileall -q "$here/grader"

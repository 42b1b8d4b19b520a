#!/usr/bin/env bash
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

# The version that the teacher grades with, and that the students' pipelines run.
version=@PYTHON@

# A release candidate will not do, nor a Python that the submissions' user cannot run.
is_usable() {
    # Through env, since setpriv still has root's rights when it starts a program.
    setpriv --reuid 61234 --regid 61234 --clear-groups env \
        "$1" -I -c 'import sys; sys.exit(sys.version_info.releaselevel != "final")' 2>/dev/null
}
python=/usr/bin/python3
for candidate in $(type -ap "python$version"); do
    if is_usable "$candidate"; then
        python=$candidate
        break
    fi
done

missing=()
"$python" -c 'import ensurepip' 2>/dev/null || missing+=("${python##*/}-venv")
command -v g++ >/dev/null || missing+=(g++)
/sbin/ldconfig -p | grep libseccomp >/dev/null || missing+=(libseccomp2)
if ((${#missing[@]})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y "${missing[@]}"
fi

if [[ $python != *$version ]]; then
    # The image lacks that version, and its own python3 only fetches it.
    # It goes where the submissions' user can read it.
    "$python" -m venv "$here/../uv"
    "$here/../uv/bin/pip" install --quiet uv
    export UV_PYTHON_INSTALL_DIR=${here%/*}/python
    "$here/../uv/bin/uv" python install --quiet --no-bin "$version"
    python=$("$here/../uv/bin/uv" python find --managed-python --no-project "$version")
fi

"$python" -m venv "$here/../venv"
"$here/../venv/bin/pip" install --quiet --requirement "$here/requirements.txt"
"$here/../venv/bin/python" -m compileall -q "$here/grader"

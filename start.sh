#!/bin/sh
# On Linux, double-click this file to start Puzzle Publisher, or choose "Run as a Program".

TITLE="Puzzle Publisher"
has() { command -v "$1" >/dev/null 2>&1; }

# A file manager gives no terminal, so the reason then goes in a dialog.
fail() {
    printf '%s\n' "$1" >&2
    if [ -t 2 ]; then :
    elif has zenity; then zenity --error --no-markup --title "$TITLE" --text "$1"
    elif has kdialog; then kdialog --title "$TITLE" --error "$1"
    elif has notify-send; then notify-send --urgency=critical "$TITLE" "$1"
    elif has xmessage; then xmessage -center "$1"
    fi
    exit 1
}

case $0 in */*) cd "${0%/*}" || exit 1 ;; esac
[ -f bootstrap.py ] || fail "This file works only in the folder of $TITLE. Put it back there."

python="" found="Python is not installed"
for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python; do
    has "$name" || continue
    # Without its developer tools, a Mac's own python3 only offers to install them.
    if has xcode-select && [ "$(command -v "$name")" = /usr/bin/python3 ]; then
        xcode-select -p >/dev/null 2>&1 || continue
    fi
    version=$("$name" -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null) || continue
    case $version in
        2.* | 3.? | 3.10) found="This computer's Python, $version, is too old" ;;
        *) python=$name; break ;;
    esac
done
[ -n "$python" ] || fail "$found. $TITLE needs Python 3.11 or later.
Get it from python.org or your system's software center, then double-click this file again."

if [ ! -d .venv ]; then
    wait="The first start takes a few minutes, and needs the internet. Your browser will then open."
    echo "$wait"
    if [ ! -t 1 ] && has notify-send; then notify-send "$TITLE" "$wait"; fi
fi
said=$("$python" bootstrap.py install 2>&1) || fail "$TITLE could not be set up.
Check that you are online and can save in $PWD, then try again.

$(printf '%s\n' "$said" | tail -n 5)"

echo "$TITLE opens in your browser. Leave this window open until you choose Quit there."
# Earlier releases kept work in projects/. Nothing makes it now, so the choice does not change.
if [ -d projects ]; then set -- projects; else set --; fi
exec .venv/bin/python -I -m publisher.app "$@"

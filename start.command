#!/bin/sh
# On macOS, double-click this file to start Puzzle Publisher.
exec /bin/sh "$(dirname "$0")/start.sh"

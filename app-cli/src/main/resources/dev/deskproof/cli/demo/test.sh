#!/bin/sh
failed=0
expect() {
  got=$(printf "$2" | sh total.sh)
  if [ "$got" = "$3" ]; then echo "ok    $1"; else echo "FAIL  $1: expected $3, got $got"; failed=1; fi
}
expect "one of each" 'pen,1,150\nink,1,400\n' 550
expect "several of one" 'pen,3,150\nink,1,400\n' 850
exit $failed

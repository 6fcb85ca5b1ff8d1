#!/bin/sh
# Prints an invoice's total in cents. Each input line is: item,quantity,cents
total=0
while IFS=, read -r item quantity cents; do
  total=$((total + cents))
done
echo "$total"

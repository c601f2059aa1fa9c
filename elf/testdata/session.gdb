break distance
run
backtrace
print aligned

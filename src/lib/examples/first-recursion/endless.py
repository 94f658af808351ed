def count_down(n):
    print(n)
    count_down(n - 1)

def backwards():
    word = input("A word, or stop? ")
    if word != "stop":
        backwards()
        print(word)


backwards()

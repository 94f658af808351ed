def reverse(text):
    if text == "":
        return ""
    rest = reverse(text[1:])
    return rest + text[0]

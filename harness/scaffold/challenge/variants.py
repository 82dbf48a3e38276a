def variants(source, language):
    """Each source in the list is judged too. Without "fails", it must pass; with "language", it runs in that one."""
    return [
        {"source": source[:gone] + source[gone + 1 :], "note": f"without character {gone + 1}", "fails": True}
        for gone in range(len(source))
    ]

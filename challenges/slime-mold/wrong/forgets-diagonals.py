def grow(food, n):
    meals = sorted(food)[:n]
    mold = list(meals)
    for x, y in mold:
        home_x, home_y = meals[0]
        step = (x - 1, y) if x > home_x else (x, y + (y < home_y) - (y > home_y))
        if step not in mold:
            mold.append(step)
    for spare in mold[n:]:
        reached = meals[:1]
        for x, y in reached:
            near = [(a, b) for a, b in mold if abs(x - a) + abs(y - b) < 2]
            reached += [cell for cell in near if cell != spare and cell not in reached]
        if set(meals) <= set(reached):
            mold = reached
    return mold

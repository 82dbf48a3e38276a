def grow(food, n):
    meals = sorted(food)[:n]
    mold = list(meals)
    for x, y in mold:
        home_x, home_y = meals[0]
        step = (x + (x < home_x) - (x > home_x), y + (y < home_y) - (y > home_y))
        if step not in mold:
            mold.append(step)
    return mold

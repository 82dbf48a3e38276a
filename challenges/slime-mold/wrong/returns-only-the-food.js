(food, n) => food.slice(0, n)

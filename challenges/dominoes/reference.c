/* Dominoes of a double-six set. The table orders them by points, then by smaller value. */

#include <stdbool.h>

#define MAX_VALUE 6

/*
 * A domino is valid when 0 <= inf <= sup <= MAX_VALUE.
 * Keeping the values in order gives each domino exactly one representation.
 */
typedef struct {
    int inf; /* the smaller value */
    int sup; /* the larger value */
} domino;

/*
 * Builds a domino from its two values, given in either order.
 * Pre:    0 <= a <= MAX_VALUE and 0 <= b <= MAX_VALUE.
 * Post:   the result is valid, has the values a and b, and equals cons_domino(b, a).
 * Locals: d, the domino being built.
 */
domino cons_domino(int a, int b)
{
    domino d;

    d.inf = a < b ? a : b;
    d.sup = a < b ? b : a;
    return d;
}

/*
 * Gives the smaller value of a domino.
 * Pre:  d is valid.
 * Post: 0 <= result <= val_sup(d).
 */
int val_inf(domino d)
{
    return d.inf;
}

/*
 * Gives the larger value of a domino.
 * Pre:  d is valid.
 * Post: val_inf(d) <= result <= MAX_VALUE.
 */
int val_sup(domino d)
{
    return d.sup;
}

/*
 * Gives the points of a domino.
 * Pre:  d is valid.
 * Post: the result is the sum of its values, from 0 to 2 * MAX_VALUE.
 */
int points_domino(domino d)
{
    return val_inf(d) + val_sup(d);
}

/*
 * Gives the first domino of the table with n points.
 * Pre:    0 <= n <= 2 * MAX_VALUE.
 * Post:   the result has n points, and no domino with n points has a lower val_inf.
 * Locals: sup, the most points that one half can take.
 */
domino prem_domino(int n)
{
    int sup = n < MAX_VALUE ? n : MAX_VALUE;

    return cons_domino(n - sup, sup);
}

/*
 * Gives the domino that follows d in the table.
 * Pre:    d is valid and is not the double six.
 * Post:   the result is the next domino with the same points if there is one,
 *         and otherwise the first with one point more.
 * Locals: ends_row, true when the values are too close to move a point from sup to inf.
 */
domino suiv_domino(domino d)
{
    bool ends_row = val_sup(d) - val_inf(d) < 2;

    if (ends_row) {
        return prem_domino(points_domino(d) + 1);
    }
    return cons_domino(val_inf(d) + 1, val_sup(d) - 1);
}

/*
 * Counts the dominoes with n points.
 * Pre:    0 <= n <= 2 * MAX_VALUE.
 * Post:   the result is that count, which is at least 1.
 * Locals: first_inf and last_inf, the smaller values of the first and last such dominoes;
 *         every value between them gives exactly one.
 */
int compte_domino(int n)
{
    int first_inf = val_inf(prem_domino(n));
    int last_inf = n / 2;

    return last_inf - first_inf + 1;
}

/*
 * Tells whether a domino bears a value.
 * Pre:  d is valid.
 * Post: the result is true if and only if a half of d equals value.
 */
static bool has_value(domino d, int value)
{
    return val_inf(d) == value || val_sup(d) == value;
}

/*
 * Tells whether two dominoes form a line.
 * Pre:  d and e are valid and different.
 * Post: the result is true if and only if they share a value.
 */
bool chainable2(domino d, domino e)
{
    return has_value(e, val_inf(d)) || has_value(e, val_sup(d));
}

/*
 * Tells whether a domino can lie between two others.
 * Pre:  middle, left and right are valid.
 * Post: the result is true if and only if one half of middle matches left and its other half matches right.
 */
static bool fits_between(domino middle, domino left, domino right)
{
    return (has_value(left, val_inf(middle)) && has_value(right, val_sup(middle)))
        || (has_value(left, val_sup(middle)) && has_value(right, val_inf(middle)));
}

/*
 * Tells whether three dominoes form a line, in any order.
 * Pre:  d, e and f are valid and all different.
 * Post: the result is true if and only if one of them can lie between the other two.
 */
bool chainable3(domino d, domino e, domino f)
{
    return fits_between(d, e, f) || fits_between(e, d, f) || fits_between(f, d, e);
}

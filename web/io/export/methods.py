# The parts of an exported script. It gets those that its experiment uses, directly or not.
# Two empty lines divide the parts, and names in capitals are the experiment's settings.


def signed(X, y):
    """Row i is y(x, 1), so a plane a = (w, b) gets point i right when Y[i] @ a > 0."""
    return y[:, None] * np.column_stack([X, np.ones(len(y))])


def rate(k):
    return RATE / (1 + DECAY * k)


def in_order(count, k):
    return range(count)


def shuffled(count, k):
    """The row order of pass k: a Fisher-Yates shuffle, driven by SplitMix64."""
    def mix(state):
        z = state % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        return z ^ z >> 31

    step, order = 0x9E3779B97F4A7C15, list(range(count))
    state = mix((6 << 32 | (SEED + 0x9E3779B9 * k) % 2**32) + step)
    for last in range(count - 1, 0, -1):
        state += step
        other = (mix(state) >> 32) * (last + 1) >> 32
        order[last], order[other] = order[other], order[last]
    return order


def perceptron(X, y):
    Y, a = signed(X, y), start
    for k in range(ITERATIONS):
        clean = True
        for i in ROW_ORDER(len(y), k):
            if (Y[i] * a).sum() <= 0:
                a, clean = a + rate(k) * Y[i], False
        if clean:
            break
    return a


def batch_perceptron(X, y):
    Y, a = signed(X, y), start
    for k in range(ITERATIONS):
        wrong = (Y * a).sum(axis=1) <= 0
        if not wrong.any():
            break
        a = a + rate(k) * Y[wrong].sum(axis=0)
    return a


def pocket(X, y):
    Y, a, n = signed(X, y), start, len(y)
    kept, fewest = a, ((Y * a).sum(axis=1) <= 0).sum()
    spacing = 1 if n <= 2000 else -(-n // 16)  # Large data is counted 16 times a pass.
    for k in range(ITERATIONS):
        moved = False
        for visited, i in enumerate(ROW_ORDER(n, k), 1):
            if (Y[i] * a).sum() <= 0:
                a, moved = a + rate(k) * Y[i], True
            if moved and (visited % spacing == 0 or visited == n):
                errors, moved = ((Y * a).sum(axis=1) <= 0).sum(), False
                if errors < fewest:
                    kept, fewest = a, errors
        if fewest == 0:
            break
    return kept


def lms(X, y):
    Y, a, n = signed(X, y), start, len(y)
    explosion = 1e6 * (((1 - Y @ a) ** 2).sum() + n)
    for k in range(ITERATIONS):
        before, loss = a, 0
        for i in ROW_ORDER(n, k):
            residual = 1 - (Y[i] * a).sum()
            loss += residual**2
            if loss > explosion:
                return a  # Diverged.
            a = a + rate(k) * residual * Y[i]
        if np.linalg.norm(a - before) <= 1e-9 * min(1, rate(k) * n) * np.linalg.norm(a):
            break
    return a


def regression(X):
    """Returns the pseudo-inverse, as a function from targets to the plane that fits them best."""
    mean = X.mean(axis=0)
    inverse = np.linalg.pinv(X - mean, 1e-12)

    def solve(targets):
        w = inverse @ (targets - targets.mean())
        return np.append(w, targets.mean() - w @ mean)

    return solve


def least_squares(X, y):
    return regression(X)(y)


def ho_kashyap(X, y):
    Y, solve, margins = signed(X, y), regression(X), np.ones(len(y))
    a = solve(y * margins)
    for k in range(1, ITERATIONS):
        e = Y @ a - margins
        if (Y @ a).min() > 0 or e.max() <= 1e-6 * abs(e).max():
            break
        margins = margins + rate(k) * (e + abs(e))
        a = solve(y * margins)
    return a


def fisher(X, y):
    w = regression(X)(y)[:-1]  # Least squares has Fisher's direction.
    if not w.any():
        return np.append(w, 0)
    w = w / np.linalg.norm(w)
    z = X @ w
    return np.append(w, -THRESHOLD(z[y > 0], z[y < 0]))


def midpoint_threshold(positive, negative):
    return (positive.mean() + negative.mean()) / 2


def mean_threshold(positive, negative):
    return np.append(positive, negative).mean()


def gaussian_threshold(positive, negative):
    variance = np.append(positive - positive.mean(), negative - negative.mean()).var()
    shift = variance / (positive.mean() - negative.mean()) * np.log(len(positive) / len(negative))
    return midpoint_threshold(positive, negative) - shift


def best_threshold(positive, negative):
    """Fewest errors, then the widest gap, then the nearest to the midpoint."""
    z, distance = np.sort(np.append(positive, negative)), positive.mean() - negative.mean()
    gaps = np.round(np.diff(z) / distance, 12)
    cuts = np.append(((z[1:] + z[:-1]) / 2)[gaps > 0], [z[0] - distance / 2, z[-1] + distance / 2])
    gaps = np.append(gaps[gaps > 0], [0, 0])
    errors = np.searchsorted(np.sort(positive), cuts) - np.searchsorted(np.sort(negative), cuts)
    offsets = abs(cuts - midpoint_threshold(positive, negative))
    return cuts[np.lexsort([offsets, -gaps, errors])[0]]


def with_offset(w, X, y):
    """Adds the b with the least hinge loss. Where that is a range, its middle."""
    positives = (y > 0).sum()
    return np.append(w, np.sort(y - X @ w)[positives - 1 : positives + 1].mean())


def svc(X, y):
    model = SVC(kernel="linear", C=C, tol=1e-9).fit(X - X.mean(axis=0), y)
    return with_offset(model.coef_[0], X, y)


def interior_point(X, y, cost):
    """The problem of SVC(kernel="linear"), which is slow or inexact on data like this."""
    Y, n = signed(X - X.mean(axis=0), y), len(y)
    P, a = np.diag(np.append(np.ones(X.shape[1]), 0)), np.zeros(Y.shape[1])
    state = np.array([cost / 2, cost / 2, 1, 1])[:, None] * np.ones(n)
    for _ in range(500):
        alpha, mu, surplus, slack = state
        gap = alpha @ surplus + mu @ slack
        if gap <= 1e-13 * (a @ P @ a / 2 + cost * slack.sum()):
            break
        t, D = 0.1 * gap / n, 1 / (slack / mu + surplus / alpha)
        r = 1 - Y @ a - t / mu + t / alpha
        try:
            da = np.linalg.solve(P + Y.T * D @ Y, Y.T @ (alpha + D * r) - P @ a)
        except np.linalg.LinAlgError:
            break  # As near as doubles get.
        d = D * (r - Y @ da)
        move = np.array([d, -d, (t - surplus * (alpha + d)) / alpha, (t - slack * (mu - d)) / mu])
        length = 0.99 / max(0.99, (-move / state).max())
        a, state = a + length * da, state + length * move
    return with_offset(a[:-1], X, y)


def soft_margin(X, y):
    return interior_point(X, y, C)


def hard_margin(X, y):
    """A soft margin is the hard one once its cost is high enough. Zero if it never is."""
    for power in range(0, 19, 2):
        a = interior_point(X, y, 10**power / (X.var(axis=0).max() or 1))
        if (signed(X, y) @ a).min() > 1 - 1e-7:
            return a
    return np.zeros(X.shape[1] + 1)


def logistic(X, y):
    mean = X.mean(axis=0)
    model = LogisticRegression(C=C, solver="newton-cholesky", tol=1e-12, max_iter=1000)
    w = model.fit(X - mean, y).coef_[0]
    return np.append(w, model.intercept_[0] - w @ mean)


def unbounded_logistic(X, y):
    """With no penalty on separable data, the weights grow for ever along the hard margin's."""
    a = hard_margin(X, y)
    return 10 * a if a.any() else logistic(X, y)

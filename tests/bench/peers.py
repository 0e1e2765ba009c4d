"""Times scikit-learn and pandas: one JSON request a line in, one JSON answer a line out."""

import json
import os
import signal
import sys
import time
import traceback
import warnings

import numpy as np
import pandas
import sklearn
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression, Perceptron, RidgeClassifier
from sklearn.svm import SVC, LinearSVC
from threadpoolctl import threadpool_info


def models(name, C, passes):
    """Where there are two, the faster counts."""
    return {
        "LinearSVC": [LinearSVC(loss="hinge", C=C)],
        "SVC": [SVC(kernel="linear", C=C)],
        "RidgeClassifier": [RidgeClassifier(alpha=0)],
        "LinearDiscriminantAnalysis": [LinearDiscriminantAnalysis(solver="lsqr")],
        "Perceptron": [Perceptron(tol=None, shuffle=False, max_iter=passes)],
        "LogisticRegression": [
            LogisticRegression(C=C, solver=solver) for solver in ("lbfgs", "newton-cholesky")
        ],
    }[name]


def best_of(work, limit_ms=0):
    """As in timing.js, but slow work runs once. Past the limit, the alarm ends the process."""
    began = time.perf_counter()
    times = []
    while time.perf_counter() - began < 1 and (len(times) < 3 or len(times) * min(times) < 0.03):
        signal.setitimer(signal.ITIMER_REAL, 0 if times else limit_ms / 1000)
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
        signal.setitimer(signal.ITIMER_REAL, 0)
    return 1000 * min(times)


def fit(name, file, rows, C, passes, limitMs):
    values = np.fromfile(file)
    y, x = values[:rows], values[rows:].reshape(rows, -1)
    timed = [(best_of(lambda: m.fit(x, y), limitMs), m) for m in models(name, C, passes)]
    ms, model = min(timed, key=lambda pair: pair[0])
    return {
        "ms": ms,
        "w": np.ravel(model.coef_).tolist(),
        "b": float(np.ravel(model.intercept_)[0]),
        "iterations": model.n_iter_ if name == "Perceptron" else None,
    }


def repeat(repeats, overlap):
    """The default experiment: four solvers on two balls, scored on these and on fresh points."""
    random = np.random.default_rng(0)
    def balls(copies):
        y = np.repeat([1, -1], [54 * copies, 40 * copies])
        x = random.normal(size=(len(y), 3))
        x *= np.cbrt(random.random((len(y), 1))) / np.linalg.norm(x, axis=1, keepdims=True)
        order = random.permutation(len(y))
        return (x + y[:, None] * (1 - overlap) / np.sqrt(3))[order], y[order]

    def trials():
        for _ in range(repeats):
            train, fresh = balls(1), balls(3)
            for model in solvers:
                model.fit(*train)
                for x, labels in (train, fresh):
                    np.mean(labels * (x @ np.ravel(model.coef_) + model.intercept_) > 0)

    names = ("Perceptron", "RidgeClassifier", "LinearDiscriminantAnalysis", "SVC")
    solvers = [models(name, C=1, passes=100)[0] for name in names]
    return {"ms": best_of(trials)}


def read(file):
    return {"ms": best_of(lambda: pandas.read_csv(file, sep="\t", header=None))}


def describe():
    blas = next(pool for pool in threadpool_info() if pool["user_api"] == "blas")
    kernels = f"{blas['internal_api']} {blas['version']}, {blas.get('architecture')} kernels"
    return {"text": f"scikit-learn {sklearn.__version__} ({kernels}), pandas {pandas.__version__}"}


def serve():
    tasks = {task.__name__: task for task in (fit, repeat, read, describe)}
    for line in sys.stdin:
        request = json.loads(line)
        # Compiled code cannot be interrupted, so each request gets a process that can be ended.
        if os.fork() == 0:
            try:
                print(json.dumps(tasks[request.pop("task")](**request)), flush=True)
                os._exit(0)
            except Exception:
                traceback.print_exc()
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.wait()[1])
        if status == -signal.SIGALRM:
            print("null", flush=True)
        elif status != 0:
            sys.exit(status)


warnings.simplefilter("ignore")
serve()

export const results = {
  "fit.separated": "Pass {passes} made no mistakes, so every training point is on its own side.",
  "fit.perceptronLimit":
    "It was still updating after {passes} {passes|pass|passes}. More passes can end that only if a plane separates the classes.",
  "fit.pocketLimit":
    "It stopped after {passes} {passes|pass|passes} and kept the best plane that it saw, which makes {errors} {errors|error|errors}.",
  "fit.lmsSettled": "The plane stopped moving after {passes} {passes|pass|passes}.",
  "fit.lmsLimit":
    "It had not settled after {passes} {passes|pass|passes}; with a small rate and more passes it nears the least-squares plane.",
  "fit.hoKashyapSeparated":
    "After {passes} {passes|pass|passes} every training point is on its own side.",
  "fit.hoKashyapLimit":
    "After {passes} {passes|pass|passes} it has neither separated the classes nor proved that no plane can.",
  "fit.hoKashyapInseparable":
    "No margin can grow any further, which proves that no plane separates the classes.",
  "fit.diverged":
    "The steps overshot and grew without limit, so try a smaller learning rate or standardized features.",
  "fit.leastSquares":
    "This plane’s scores are as near to the labels +1 and −1 as any plane’s can be.",
  "fit.fisher": "This direction parts the class means most, relative to the spread in each class.",
  "fit.equalMeans": "The two classes have the same mean, so no direction is better than another.",
  "fit.svm":
    "This plane best balances a wide margin against points inside it, and rests on {count} support {count|vector|vectors}.",
  "fit.hardMarginInseparable":
    "No plane separates the classes, so there is no hard margin: choose a finite C.",
  "fit.logistic": "This plane makes the labels as likely as possible, given any penalty on w.",
  "fit.unbounded":
    "Some plane has no point on its wrong side, though points may lie on it. With no penalty the weights would grow for ever: choose a finite C.",
  "fit.optimal": "No other plane does better by this method’s own measure.",
  "fit.noDirection": "No plane does better than giving every point the same score.",
  "fit.unproven":
    "Rounding stopped it before it could prove this optimal: try standardized features or a less extreme C.",

  "engine.stopped":
    "The calculation stopped unexpectedly. Your experiment is unchanged: try again.",
  "engine.outOfMemory": "There is not enough memory for this. Try fewer points or features.",
  "engine.noPoints": "The data is empty: there are no points to fit.",
  "engine.oneClass":
    "Every label is {label}, so there is only one class. A fit needs both classes.",
  "engine.liftTooLarge": "The lift makes values larger than the limit of {limit}.",

  "input.notPoints": "x must be an array of rows, or a row-major Float64Array.",
  "input.notLabels": "y must be an array of labels, each +1 or -1.",
  "input.notOptions": "The options must be an object with keys such as solver and C.",
  "input.unknownOption": "“{key}” is an unknown option. The options are {options}.",
  "input.noFeatures": "The rows of x are empty: a point needs at least one feature.",
  "input.notRow": "Row {row} of x is not an array of numbers.",
  "input.raggedRow": "x is ragged: row {row} has length {length}, and row 1 has length {features}.",
  "input.rowCount":
    "The lengths differ: x has {rows} {rows|row|rows}, and y has {labels} {labels|label|labels}.",
  "input.flatLength":
    "The lengths do not match: x has {values} {values|value|values}, which is not a multiple of the {labels} labels in y.",
  "input.notNumber": "Row {row}, column {column} of x is {value}, which is not a number.",
  "input.notFinite": "Row {row}, column {column} of x is {value}. Every value must be finite.",
  "input.tooLarge":
    "Row {row}, column {column} of x is {value}, which is past the limit of ±{limit}.",
  "input.badLabel": "Row {row} of y is {value}. Every label must be the number +1 or -1.",
};

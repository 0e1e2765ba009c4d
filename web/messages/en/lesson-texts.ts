// The prose of the built-in lessons. It is kept out of the main catalogue, which every embed loads.
// web/lessons/built-in.ts has their links, and tests/web/lessons/ checks each claim.

export const lessonTexts = {
  "by-hand": {
    title: "The perceptron by hand",
    summary: "Five points, a pencil, and one rule: one point at a time, then in batch.",
    steps: {
      fault: {
        text: "Take a pencil. The points (1, 2), (2, 3) and (3, 3) have the label y = +1; (2, 1) and (3, 2) have y = −1. The line starts at w = (1, 1), b = 0, and gives each point the score f(x) = w·x + b. A point is at fault when y·f(x) ≤ 0.",
        question: "In that order, the first at fault is (2, 1). What is its y·f(x)?",
        choices: ["3", "0", "−3"],
        explanation:
          "The positive points score 3, 5 and 6, as they should. But (2, 1) scores 3 too, and its label is −1. The perceptron stops there to put it right.",
      },
      update: {
        text: "The rule: add η·y·x to w, and η·y to b. Our learning rate is η = 0.5, and the point at fault is x = (2, 1), with y = −1.",
        question: "What do w = (1, 1), b = 0 become?",
        choices: ["w = (2, 1.5), b = 0.5", "w = (0, 0.5), b = −0.5", "w = (0, 0.5), b = 0"],
        explanation:
          "Check your working against the sum under the scene. The point’s score has dropped from 3 to 0: a step the right way, though a score of 0 still counts as an error.",
      },
      setback: {
        text: "The line now makes 2 errors. Next comes (3, 2), which scores 0.5 and is at fault as well.",
        question: "After that update, how many errors will there be?",
        choices: ["Fewer", "The same", "More"],
        explanation:
          "There are 3. An update looks at one point only, and may spoil others. Keep stepping forward: after 5 updates, the line w = (−1, 1.5), b = −0.5 gets every point right.",
      },
      batch: {
        text: "The batch perceptron first finds all the points at fault, then makes one update from their sum. This time start from w = (1, −1), b = 0.",
        question: "What is the sum of y·(x, 1) over the points at fault?",
        choices: ["(−2, 2, 0)", "(1, 5, 1)", "(11, 11, 5)"],
        explanation:
          "All five count: four are on the wrong side, and (3, 3) scores exactly 0. Adding half of (1, 5, 1) gives w = (1.5, 1.5), b = 0.5. Step on: 7 updates lead to w = (−2.5, 3.5), b = −0.5, and pass 8 finds no fault.",
      },
    },
  },

  "four-planes": {
    title: "Four methods, four planes",
    summary: "When many planes are perfect, which one is best?",
    steps: {
      same: {
        text: "There is a gap between these two balls, and the perceptron has found a plane through it, with no errors. Now we give the same points to least squares, Fisher and the SVM.",
        question: "Will they find the same plane?",
        choices: ["Yes, all of them", "Some of them", "None of them"],
        explanation:
          "Four different planes, and not one error. Countless planes fit through a gap, and each method has its own idea of the best. Drag the scene to look along them.",
      },
      widest: {
        text: "A plane’s margin is its distance to the nearest point. The wider it is, the further a point can stray before it lands on the wrong side.",
        question: "Whose margin is the widest?",
        choices: ["Perceptron", "Least squares", "Fisher", "SVM"],
        explanation:
          "It has 0.292, against 0.25 for Fisher, 0.227 for least squares and 0.0572 for the perceptron. That is no accident: with C = Infinity, the widest margin is the very thing that the SVM solves for. Its slab grows until 3 points, the support vectors, hold it fast.",
      },
      fresh: {
        text: "All four are perfect on the points that they learned from. What matters is how they do on fresh points from the same balls.",
        question: "Over 1,000 new data sets, which errs most on fresh points?",
        choices: ["Perceptron", "Least squares", "Fisher", "SVM"],
        explanation:
          "Press Run in the Repeat tab. The perceptron stops at the first plane that works, however close it shaves, and averages about 99.2% on fresh points. The others are above 99.9%.",
      },
    },
  },

  overlap: {
    title: "When the classes overlap",
    summary: "The perceptron never settles, a pocket helps, and accuracy is not the whole story.",
    steps: {
      settle: {
        text: "Here 54 positive and 40 negative points lie apart, and the perceptron is done in 2 passes. Now we push the balls into each other, to an overlap of 0.4, and allow it 1,000 passes.",
        question: "When will it settle?",
        choices: ["Within 100 passes", "Within 1,000", "Never"],
        explanation:
          "No plane separates these points, so every pass finds an error and moves the plane again. In the Plots tab, the errors jump up and down to the very end. You get whichever plane it held when time ran out.",
      },
      pocket: {
        text: "Stopped after 100 passes, the perceptron makes 11 errors. The pocket algorithm makes exactly the same updates, but keeps a copy of the best plane so far.",
        question: "How many errors does the pocket’s plane make?",
        choices: ["None", "Fewer than 11", "Also 11"],
        explanation:
          "It makes 6. The perceptron walked through that better plane and carried on. The pocket’s count of errors can only ever fall.",
      },
      stable: {
        text: "Least squares, Fisher and the SVM each solve a problem with one best answer, so they have no need to wander. Imagine drawing 1,000 new sets of points, and watching each plane tilt.",
        question: "Whose plane wobbles most?",
        choices: ["Perceptron", "Least squares", "Fisher", "SVM"],
        explanation:
          "Press Run in the Repeat tab. The perceptron’s wobbles by about 17°, and the other three by about 10°. Now drag Iterations: those three do not move at all.",
      },
      recall: {
        text: "The perceptron gets 83 of 94 points right: accuracy 88.3%. Of the 59 that it calls positive, 51 are: precision 86.44%. Of the 54 real positives it finds 51: recall 94.44%. Now we slide its plane towards the positive ball.",
        question: "What happens?",
        choices: ["Both rise", "Precision up, recall down", "Recall up, precision down"],
        explanation:
          "“Your plane” is that stricter copy. It raises no false alarm, so its precision is 100%, but it misses 19 positives, and its recall is 64.81%. Which matters more depends on what each mistake costs.",
      },
    },
  },

  fisher: {
    title: "Why Fisher can fail",
    summary: "Errors on separable data: is the direction at fault, or the threshold?",
    steps: {
      misses: {
        text: "One ball is half as wide as the other, and the SVM shows that a plane separates them. Fisher picks a direction, projects the points onto it, and cuts halfway between the two class means.",
        question: "Will Fisher separate them too?",
        choices: ["It must", "It may not"],
        explanation:
          "It makes 1 error. Halfway between the means is not the middle of the gap: the larger ball reaches past it. The scores in the Plots tab show a wide class and a narrow one.",
      },
      often: {
        text: "One error might be bad luck. Let us draw 1,000 new pairs of such balls, every one of them separable.",
        question: "In how many will Fisher make an error?",
        choices: ["Hardly any", "About one in five", "About two in three"],
        explanation:
          "Press Run in the Repeat tab: it makes an error in 66% of the trials. That is no bad luck, but a flaw in the method. Is it in the direction, or in the cut?",
      },
      threshold: {
        text: "To find out, keep Fisher’s direction just as it is, and move only the threshold, to where it makes the fewest errors.",
        question: "How often will it fail now?",
        choices: ["Next to never", "Half as often", "Just as often"],
        explanation:
          "Press Run again, and the failures are gone. The direction was good all along: the threshold was at fault.",
      },
      direction: {
        text: "Here a few positive points lie far off, well on their own side. The classes are still separable, as the SVM shows. Fisher gets its best threshold again.",
        question: "Will that be enough?",
        choices: ["It will", "It will not"],
        explanation:
          "It makes 6 errors, and no cut along its direction makes fewer. Fisher knows only each class’s mean and scatter. The far points distort both, and this time the direction itself is wrong.",
      },
    },
  },

  "far-points": {
    title: "Points that are too correct",
    summary: "Fisher and least squares are parallel, and far points drag both.",
    steps: {
      parallel: {
        text: "Least squares, shown here, brings each score as close as it can to the label, +1 or −1. Fisher starts from quite another idea: find the direction that best parts the class means.",
        question: "How will Fisher’s line lie?",
        choices: ["Across this one", "Parallel to it", "Exactly on it"],
        explanation:
          "The two ideas lead to the same direction, and only the offset differs. Change the seed or the overlap as you like: the lines stay parallel.",
      },
      drag: {
        text: "Neither line makes an error. Now we move about a tenth of the positive points far away, deep into their own side, where they are easier than ever to classify.",
        question: "What do the lines do?",
        choices: ["Stay put", "Turn, with no errors", "Turn, and make errors"],
        explanation:
          "Each now makes 8 errors, and they are still parallel. To least squares, a score far above 1 is as bad as one far below it, so it gives up near points to please the far ones.",
      },
      svm: {
        text: "Put the far points back, and bring in the SVM. It charges only for points inside its margin or on the wrong side. Now we move the same points away again.",
        question: "What does the SVM’s line do?",
        choices: ["Stays put", "Turns a little", "Turns just as far"],
        explanation:
          "It does not move at all. Those points were not support vectors, so they had no say before, and have none now. Drag “Outlier share” and watch.",
      },
    },
  },

  rate: {
    title: "What the learning rate changes",
    summary: "Sometimes nothing, sometimes the time taken, and sometimes everything.",
    steps: {
      zero: {
        text: "This perceptron starts from w = 0, b = 0, with a learning rate of 0.1. Now we make the rate 10, so that each step is 100 times as long.",
        question: "What changes?",
        choices: ["It needs fewer updates", "It overshoots", "The line stays the same"],
        explanation:
          "The same updates, and the same line. Every number in its equation is 100 times larger, but that changes no score’s sign, and the sign is all that the perceptron looks at.",
      },
      random: {
        text: "Now it starts from a random line, and needs 15 updates at a rate of 0.1. We lower the rate to 0.001.",
        question: "What changes this time?",
        choices: ["Nothing", "It needs many more updates", "It never gets there"],
        explanation:
          "It needs 1,144, because small steps take long to outweigh the starting weights. Press Play to watch it creep. On separable points it gets there at any rate, given enough passes.",
      },
      lms: {
        text: "LMS also learns point by point, but its step grows with the size of the miss. At a rate of 0.01 it settles beside the least-squares line. We raise the rate to 1.",
        question: "What does LMS do?",
        choices: ["Settles sooner", "Just the same", "Blows up"],
        explanation:
          "A long step overshoots, which makes a bigger miss, which makes a longer step. The weights are in the thousands before the first pass is over. Least squares takes no steps, so it has no rate to get wrong.",
      },
    },
  },

  margins: {
    title: "C, margins and support vectors",
    summary: "How one number trades a wide margin against mistakes.",
    steps: {
      small: {
        text: "The SVM wants a wide, empty slab around its line. Overlapping classes allow none, so it lets points in and pays a fine of C for each unit of trespass. At C = 1, the slab’s half-width, 1/‖w‖, is 0.394.",
        question: "What does the slab do at C = 0.01?",
        choices: ["Narrows", "Stays the same", "Widens"],
        explanation:
          "Trespass is now cheap, and the half-width grows to 1.93. The slab swallows most of the points, and the errors rise from 7 to 22.",
      },
      large: {
        text: "The support vectors are the points on the slab’s edge (free) or past it (bound). They alone decide the line. Back at C = 1, there are 24 of them.",
        question: "How many are there at C = 100?",
        choices: ["Fewer", "The same", "More"],
        explanation:
          "Only 14. Heavy fines shrink the half-width to 0.133, and the line rests on the few hardest points. The Method tab adds them up to make w.",
      },
      hard: {
        text: "From C = 1 to C = 100, the errors fell from 7 to 5. The last step is C = Infinity, the hard margin: no point may trespass at all.",
        question: "What do we get?",
        choices: ["A line with no errors", "The same line", "No line"],
        explanation:
          "No line separates these points, so none obeys that rule. Drag the overlap down to 0, and the hard margin comes back.",
      },
    },
  },

  lifting: {
    title: "Lifting to 3D",
    summary: "A new feature lets a plane do what no line can.",
    steps: {
      rings: {
        text: "One class surrounds the other, and no line can part them. But we may compute a third feature from the two that we have, and use it as each point’s height.",
        question: "Which height lets a plane pass between the rings?",
        choices: ["x₁ + x₂", "x₁² + x₂²", "x₁ · x₂"],
        explanation:
          "That is the squared distance from the centre, so the outer ring rises higher, and a nearly level plane slips between them with no errors. Back in 2D, that flat cut is a circle.",
      },
      xor: {
        text: "This is XOR: opposite corners share a class. Again, no line will do.",
        question: "Which height works here?",
        choices: ["x₁ + x₂", "x₁² + x₂²", "x₁ · x₂"],
        explanation:
          "The product is positive in two opposite corners, and negative in the other two. One class rises, the other sinks, and the SVM makes no errors.",
      },
      wrong: {
        text: "Was it just the extra dimension that helped? Let us give XOR the height that worked for the rings, x₁² + x₂².",
        question: "Can a plane separate it then?",
        choices: ["It can", "It cannot"],
        explanation:
          "All four corners are about equally far from the centre, so they rise together. A linear classifier is only as good as its features.",
      },
    },
  },
};

// Runs in the page, before its own script.

/** The scene is painted by copying it to a 2D canvas. */
function nextPicture() {
  const { prototype } = CanvasRenderingContext2D;
  const { drawImage } = prototype;
  return new Promise((resolve) => {
    prototype.drawImage = function (...args) {
      prototype.drawImage = drawImage;
      drawImage.apply(this, args);
      // A microtask waits for the rest of the painting.
      queueMicrotask(() => resolve(performance.now()));
    };
  });
}

window.firstPicture = nextPicture();

const nextFrame = () => new Promise(requestAnimationFrame);

const patience = 30_000;

/** A move of the timeline has no result of its own: it ends with the new step's arithmetic. */
function nextAnswer(input) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, patience, new Error("The move had no answer."));
    const answer = () => {
      clearTimeout(timer);
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(answer);
    const step = input.getRootNode().querySelector(".timeline-step");
    if (step) {
      observer.observe(step, { subtree: true, childList: true, characterData: true });
    } else {
      document.querySelector("hyperplane-lab").addEventListener("result", answer, { once: true });
    }
  });
}

/** The longest time between two frames until `work` is done. */
async function longestFrame(work) {
  let done = false;
  const finish = () => {
    done = true;
  };
  work.then(finish, finish);
  let longest = 0;
  while (!done) {
    const began = performance.now();
    await nextFrame();
    longest = Math.max(longest, performance.now() - began);
  }
  return longest;
}

/** Moves a range input about its middle, and waits for each move's result and picture. */
window.timeMoves = async (input, times) => {
  const moves = [];
  while (moves.length < times) {
    await nextFrame();
    await nextFrame();
    const began = performance.now();
    const result = nextAnswer(input).then(() => performance.now() - began);
    const picture = result.then(nextPicture).then((time) => time - began);
    const frame = longestFrame(picture);
    input.value = input.max * (0.62 + 0.02 * (moves.length % 7));
    input.dispatchEvent(new Event("input", { bubbles: true }));
    moves.push({ result: await result, picture: await picture, frame: await frame });
  }
  return moves;
};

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

/** Moves a range input about its middle, and waits for each move's result and picture. */
window.timeMoves = async (input, times) => {
  const lab = document.querySelector("hyperplane-lab");
  const moves = [];
  while (moves.length < times) {
    await nextFrame();
    await nextFrame();
    const answered = new Promise((resolve) => {
      lab.addEventListener("result", resolve, { once: true });
    });
    const began = performance.now();
    input.value = input.max * (0.6 + 0.02 * (moves.length % 7));
    input.dispatchEvent(new Event("input", { bubbles: true }));
    await answered;
    const result = performance.now() - began;
    moves.push({ result, picture: (await nextPicture()) - began });
  }
  return moves;
};

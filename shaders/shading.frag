// Colours a wall by a plane's score. The plane has unit weights; `steepness` restores its scale.
uniform int kind;
uniform vec4 plane;
uniform vec3 bend;
uniform float steepness;
uniform vec3 positive;
uniform vec3 negative;

in vec3 place;
in vec4 tint;
out vec4 pixel;

const int sides = 0, slab = 1, probability = 2;

// 1 where the value is above zero, with an edge one pixel wide.
float above(float value) {
  return clamp(0.5 + value / max(fwidth(value), 1e-20), 0.0, 1.0);
}

void main() {
  float offset = dot(plane, vec4(place, 1.0)) + dot(bend, place.xyx * place.xyy);
  float score = steepness * offset;
  pixel = vec4(mix(negative, positive, above(offset)), boxRadius > 0.0 ? 0.0 : 0.085);
  if (kind == slab) {
    float inside = above(1.0 - abs(score));
    pixel = vec4(mix(pixel.rgb, tint.rgb, inside > 0.0 ? 1.0 : 0.0), mix(pixel.a, 0.11, inside));
  }
  if (kind == probability) {
    // |2p − 1|, in steps of a tenth of p, so that values can be read off.
    float certainty = 5.0 * abs(tanh(clamp(0.5 * score, -10.0, 10.0)));
    float steps = 0.0;
    for (float edge = 1.0; edge < 5.0; edge++) steps += above(certainty - edge);
    pixel.a = 0.025 + 0.055 * steps;
  }
  pixel.a *= tint.a;
}

// A smooth line with up to three dashes in its pattern.
in vec2 place;
in vec4 tint;
in float halfWidth;
flat in vec3 firstLengths;
flat in vec3 lastLengths;
out vec4 pixel;

float outsideDashes() {
  float period = dot(firstLengths + lastLengths, vec3(1.0));
  if (period == 0.0) return -1.0;
  vec3 lengths = vec3(firstLengths.xz, lastLengths.y);
  vec3 starts = vec3(0.0, firstLengths.x + firstLengths.y, period - lastLengths.y - lastLengths.z);
  vec3 fromMiddle = mod(place.x - starts - 0.5 * lengths + 0.5 * period, period) - 0.5 * period;
  vec3 outside = mix(abs(fromMiddle) - 0.5 * lengths, vec3(1.0), equal(lengths, vec3(0.0)));
  return min(outside.x, min(outside.y, outside.z));
}

void main() {
  pixel = vec4(tint.rgb, tint.a * coverage(abs(place.y) - halfWidth) * coverage(outsideDashes()));
}

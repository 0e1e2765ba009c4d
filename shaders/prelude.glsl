// Put before every shader. Sizes are in CSS pixels, and colours are plain sRGB.
precision highp float;

uniform mat4 projectionMatrix;
uniform mat4 modelViewMatrix;
uniform float pixelRatio;
uniform float pixelsPerUnit;
uniform vec3 background;
// 0 in a flat picture.
uniform float boxRadius;

// From 0 at the front of the box to 1 at its back.
float remoteness(vec4 seen) {
  return boxRadius > 0.0 ? clamp(0.5 - 0.6 * seen.z / boxRadius, 0.0, 1.0) : 0.0;
}

// How much of a pixel a shape covers, given the distance out from its edge.
float coverage(float outside) {
  return clamp(0.5 - outside * pixelRatio, 0.0, 1.0);
}

// The distance out from a square that stands on a corner, and looks as large as a circle of this radius.
float outsideDiamond(vec2 p, float radius) {
  return (abs(p.x) + abs(p.y) - 1.25 * radius) * 0.7071;
}


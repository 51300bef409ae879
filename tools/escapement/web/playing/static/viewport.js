// A window on something larger: drag to slide it, and pinch or scroll to zoom.
export const PIXELS_PER_MM = 4;
const ZOOMS = [0.08, 10];

export class Viewport {
  x = 0;
  y = 0;
  zoom = 1;
  adjusted = false; // by the player, since the last fit
  onpinch = null;
  #fingers = new Map();
  #carrying = false;

  // One finger on something `movable` is left to it. Two fingers are a pinch, wherever they land.
  constructor(frame, content, movable = ":not(*)") {
    this.frame = frame;
    this.content = content;
    frame.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.002)), this.within(event));
    });
    frame.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      if (event.isPrimary) this.#fingers.clear();
      this.#fingers.set(event.pointerId, this.within(event));
      this.#carrying = !this.pinching && event.target.closest(movable);
      if (!this.#carrying) frame.setPointerCapture(event.pointerId);
      if (this.pinching) this.onpinch?.();
    });
    frame.addEventListener("pointermove", (event) => this.#follow(event));
    for (const end of ["pointerup", "pointercancel"]) {
      frame.addEventListener(end, (event) => this.#fingers.delete(event.pointerId));
    }
  }

  get pinching() {
    return this.#fingers.size > 1;
  }

  // Shows the whole of an area given in millimetres.
  fit({ left, top, right, bottom }, most) {
    const [width, height] = [this.frame.clientWidth, this.frame.clientHeight];
    const across = (right - left + 6) * PIXELS_PER_MM;
    const down = (bottom - top + 6) * PIXELS_PER_MM;
    this.zoom = Math.max(ZOOMS[0], Math.min(most, width / across, height / down));
    this.x = (width - (left + right) * PIXELS_PER_MM * this.zoom) / 2;
    this.y = (height - (top + bottom) * PIXELS_PER_MM * this.zoom) / 2;
    this.#show(false);
  }

  // Slides no further than it takes to bring an area into view, and keeps the zoom.
  reveal({ left, top, right, bottom }) {
    const scale = this.zoom * PIXELS_PER_MM;
    const way = (from, to, room) => Math.max(-from, Math.min(0, room - to));
    this.x += way(this.x + left * scale, this.x + right * scale, this.frame.clientWidth);
    this.y += way(this.y + top * scale, this.y + bottom * scale, this.frame.clientHeight);
    this.#show(this.adjusted);
  }

  zoomBy(factor, about = { x: this.frame.clientWidth / 2, y: this.frame.clientHeight / 2 }) {
    const zoom = Math.min(ZOOMS[1], Math.max(ZOOMS[0], this.zoom * factor));
    this.x = about.x + ((this.x - about.x) * zoom) / this.zoom;
    this.y = about.y + ((this.y - about.y) * zoom) / this.zoom;
    this.zoom = zoom;
    this.#show(true);
  }

  slide(right, down) {
    this.x += right;
    this.y += down;
    this.#show(true);
  }

  // Where a pointer is on the content, in millimetres.
  point(event) {
    const { x, y } = this.within(event);
    const scale = this.zoom * PIXELS_PER_MM;
    return { x: (x - this.x) / scale, y: (y - this.y) / scale };
  }

  within({ clientX, clientY }) {
    const { left, top } = this.frame.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  #follow(event) {
    const before = this.#fingers.get(event.pointerId);
    if (!before || this.#carrying) return;
    const now = this.within(event);
    this.#fingers.set(event.pointerId, now);
    const other = [...this.#fingers.values()].find((finger) => finger !== now);
    if (now.x === before.x && now.y === before.y) return;
    if (!other) return this.slide(now.x - before.x, now.y - before.y);
    const apart = (finger) => Math.hypot(finger.x - other.x, finger.y - other.y) || 1;
    this.zoomBy(apart(now) / apart(before), other);
  }

  #show(adjusted) {
    this.adjusted = adjusted;
    this.content.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.zoom})`;
    this.content.style.setProperty("--zoom", this.zoom);
  }
}

// The area that cards cover, turned as they are.
export function extent(cards) {
  const xs = [], ys = [];
  for (const { x, y, angle } of cards) {
    const [cos, sin] = [Math.cos, Math.sin].map((part) => Math.abs(part((angle * Math.PI) / 180)));
    const [across, down] = [30.5 * cos + 56 * sin, 30.5 * sin + 56 * cos];
    xs.push(x - across, x + across);
    ys.push(y - down, y + down);
  }
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

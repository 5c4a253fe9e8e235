/** Taps, drags and pinches, from a finger, a pen or a mouse. None depends on a long press. */

/**
 * @typedef {{x: number, y: number}} Point
 *
 * @typedef {object} Touch Where a pointer came down.
 * @property {Element} target
 * @property {Point} start
 * @property {boolean} isFinger
 *
 * @typedef {object} Drag
 * @property {(to: Point) => void} move
 * @property {(at: Point) => void} drop
 * @property {() => void} cancel The browser has taken the pointer away. Nothing may be lost.
 *
 * @typedef {object} Handlers
 * @property {(touch: Touch) => void} tap
 * @property {(touch: Touch) => Drag | null} drag Called once a pointer has really moved.
 * @property {(from: Point, to: Point, factor: number) => void} [pinch]
 */

/** A smaller movement is a tap. */
const SLOP = 8;
/** A click this soon after a pointer is the same press. */
const SAME_PRESS_MS = 500;

/**
 * @param {HTMLElement} area It should have `touch-action: none`.
 * @param {Handlers} handlers
 * @param {AbortSignal} signal Ends the watch.
 */
export function watchGestures(area, handlers, signal) {
  /** @type {Map<number, Touch & {at: Point, moved: boolean, drag: Drag | null}>} */
  const pointers = new Map();
  let pinching = false;
  let liftedAt = -Infinity;

  /** @param {PointerEvent} event */
  function down(event) {
    if (event.button !== 0) return;
    const start = { x: event.clientX, y: event.clientY };
    const target = /** @type {Element} */ (event.target);
    const isFinger = event.pointerType === "touch";
    pointers.set(event.pointerId, { target, start, isFinger, at: start, moved: false, drag: null });
    if (handlers.pinch && pointers.size === 2) {
      pinching = true;
      for (const pointer of pointers.values()) {
        pointer.drag?.cancel();
        Object.assign(pointer, { moved: true, drag: null });
      }
    }
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const pointer = pointers.get(event.pointerId);
    if (!pointer) return;
    const from = pointer.at;
    const to = (pointer.at = { x: event.clientX, y: event.clientY });
    if (pinching) {
      const other = [...pointers.values()].find((each) => each !== pointer)?.at;
      if (!other) return;
      const factor = distance(to, other) / Math.max(distance(from, other), 1);
      return handlers.pinch?.(between(from, other), between(to, other), factor);
    }
    if (!pointer.moved && distance(pointer.start, to) > SLOP) {
      pointer.moved = true;
      const isOnlyDrag = [...pointers.values()].every((each) => !each.drag);
      pointer.drag = isOnlyDrag ? handlers.drag(pointer) : null;
    }
    pointer.drag?.move(to);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    const pointer = pointers.get(event.pointerId);
    if (!pointer) return;
    pointers.delete(event.pointerId);
    pinching &&= pointers.size > 0;
    liftedAt = event.timeStamp;
    if (event.type === "pointercancel") pointer.drag?.cancel();
    else if (pointer.moved) pointer.drag?.drop({ x: event.clientX, y: event.clientY });
    else handlers.tap(pointer);
  }

  /** @param {MouseEvent} event A keyboard or a screen reader clicks with no pointer. */
  function click(event) {
    if (event.detail > 0 && event.timeStamp - liftedAt < SAME_PRESS_MS) return;
    const target = /** @type {Element} */ (event.target);
    handlers.tap({ target, start: centreOf(target.getBoundingClientRect()), isFinger: false });
  }

  area.addEventListener("pointerdown", down, { signal });
  area.addEventListener("click", click, { signal });
  area.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  // Chrome would take a quick drag for a fling, and the next tap on a button for stopping that.
  area.addEventListener("touchmove", (event) => event.preventDefault(), { signal, passive: false });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", up, { signal });
  addEventListener("pointercancel", up, { signal });
  signal.addEventListener("abort", () => pointers.forEach((pointer) => pointer.drag?.cancel()));
}

/**
 * @param {DOMRect} box
 * @param {Point} point
 */
export function isInside(box, { x, y }) {
  return box.left <= x && x < box.right && box.top <= y && y < box.bottom;
}

/** @param {DOMRect} box */
export function centreOf(box) {
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function between(one, other) {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

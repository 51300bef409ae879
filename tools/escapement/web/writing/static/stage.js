// The chosen face as it will print. Its numbers and icons are dragged, turned and sized on it.
import { useEffect, useState } from "preact/hooks";
import { mapping } from "./outline.js";
import { inRange, moving, nudged, placeOfPiece } from "./pieces.js";
import { Place } from "./place.js";
import { follow, placeOf, portable, rounded } from "./pointer.js";
import { labelOf, say, setup } from "./setup.js";
import { html, useAnswer } from "./view.js";

/**
 * @typedef {import("./pieces.js").Piece} Piece
 * @typedef {import("./pieces.js").Values} Values
 * @typedef {{ picture: string, size: [number, number], frame: Record<string, number>,
 *   pieces: Piece[], unplaced: { card: string, label: string }[], epoch: number }} Face
 */

const DIGIT_HEIGHT = 0.645; // of the font's size
/** @param {number} length */
const mm = (length) => `calc(${length} * var(--mm))`;

/** @param {{ project: import("./project.js").Project, index: number }} props */
export function Stage({ project, index }) {
  const { written, variant, epoch } = project;
  /** @type {{ answer?: Face | null, fault?: string, busy: boolean }} */
  const {
    answer: face,
    fault,
    busy,
  } = useAnswer(async () => {
    const drawn = written && (await project.ask("easel", "face", index, variant));
    return drawn && { ...drawn, epoch };
  }, [written, variant]);
  // These two are asked for once the face is in sight.
  const { answer: bare } = useAnswer(
    async () => face?.pieces.length && project.ask("easel", "bare", index, variant),
    [face],
  );
  useAnswer(async () => {
    if (!face) return;
    project.misprints = await project.ask("easel", "misprints", [index], variant);
    project.onNews();
  }, [face]);

  const card = new Place(project, [project.list, project.entries[index][0]]);
  const count = card.at("icons").items().length;
  const [choice, setChoice] = useState({ key: "", epoch, count });
  const [moved, setMoved] = useState(/** @type {Record<string, Values>} */ ({}));
  const [held, setHeld] = useState(/** @type {{ key: string, values: Values } | null} */ (null));
  const isCurrent = !busy && written === project.state;
  useEffect(() => void (isCurrent && setMoved({})), [isCurrent, face]);
  if (fault) return html`<p class="advice">${say("mend_first")}</p>`;
  if (!face) return html`<p class="advice">${say(busy || !written ? "drawing" : "no_face")}</p>`;

  // An icon is known by its index, which holds only while the list is the one that was drawn.
  const holds = face.epoch === epoch && face.pieces.filter((each) => !each.card).length === count;
  const pieces = holds ? face.pieces.map((each) => ({ ...each, ...moved[each.key] })) : [];
  const chosen =
    choice.epoch === epoch &&
    choice.count === count &&
    pieces.find(({ key }) => key === choice.key);
  /** @param {string} key */
  const choose = (key, icons = count) => setChoice({ key, epoch, count: icons });

  /** @param {Piece} piece @param {Values} values */
  function save(piece, values) {
    if (epoch !== project.epoch) return project.tell(say("edited_meanwhile"));
    project.change(moving(new Place(project, card.path), pieces, piece, values));
    const fixed = pieces.filter(
      (each) => each.key === piece.key || (piece.loose && !piece.card && !each.card),
    );
    const now = fixed.map(({ key }) => [
      key,
      { ...moved[key], loose: false, ...(key === piece.key && inRange(piece, values)) },
    ]);
    setMoved({ ...moved, ...Object.fromEntries(now) });
  }

  /** @param {Piece} piece */
  function element(piece) {
    const { key, x, y, size, angle, mirror } = {
      ...piece,
      ...(held?.key === piece.key && held.values),
    };
    /** @param {MouseEvent} event */
    function bearing(event) {
      const { width, height } = face?.frame ?? {};
      const [across, down] = [
        (placeOf(event).x - piece.x) * width,
        (placeOf(event).y - piece.y) * height,
      ];
      return { angle: (Math.atan2(down, across) * 180) / Math.PI, far: Math.hypot(across, down) };
    }
    /** @param {(from: PointerEvent, to: PointerEvent) => Values} valuesAt */
    const drag = (valuesAt) => (/** @type {PointerEvent} */ down) => {
      /** @type {HTMLElement | null} */ (
        /** @type {Element} */ (down.target).closest(".piece")
      )?.focus();
      const move = (/** @type {PointerEvent} */ to) =>
        setHeld({ key, values: inRange(piece, valuesAt(down, to)) });
      follow(down, move, (up) => {
        setHeld(null);
        if (up) save(piece, valuesAt(down, up));
      });
    };
    /** @param {KeyboardEvent} event */
    function nudge(event) {
      const values = nudged(piece, event);
      if (values) event.preventDefault();
      if (values) save(piece, values);
    }
    const side = piece.picture && mm(size);
    const style = {
      left: `${x}%`,
      top: `${y}%`,
      rotate: `${angle}deg`,
      fontSize: mm(size / DIGIT_HEIGHT),
      width: side,
      height: side,
    };
    const body = piece.picture
      ? html`<img src=${piece.picture} alt="" style=${{ scale: mirror ? "-1 1" : "" }} />`
      : html`<span class=${piece.tag ? "tag" : ""} style=${{ color: piece.tag ? "" : piece.ink }}>${titleOf(piece)}</span>`;
    return html`<div key=${key} tabindex="0" role="group" title=${titleOf(piece)} style=${style}
      class="piece ${piece.card ? "mark" : ""} ${chosen && chosen.key === key ? "chosen" : ""}"
      onFocus=${() => choose(key)} onKeyDown=${nudge}
      onPointerDown=${drag((from, to) => ({
        x: piece.x + placeOf(to).x - placeOf(from).x,
        y: piece.y + placeOf(to).y - placeOf(from).y,
      }))}>
      ${body}
      <i class="handle turn" onPointerDown=${drag((from, to) => ({ angle: piece.angle + bearing(to).angle - bearing(from).angle }))}></i>
      <i class="handle grow" onPointerDown=${drag((from, to) => ({ size: (piece.size * bearing(to).far) / bearing(from).far }))}></i>
    </div>`;
  }

  /** @param {{ card: string, label: string }} number */
  const unplaced = (number) =>
    html`<button class="tag" ...${portable((at) => {
      placeOfPiece(card, number).set(mapping(at ?? { x: "50", y: "50" }));
      choose(`mark ${number.card}`);
    })}>${number.label}</button>`;
  const frame = Object.fromEntries(Object.entries(face.frame).map(([side, at]) => [side, mm(at)]));
  const isMoving = bare && (held || Object.keys(moved).length > 0);
  return html`<div id="easel" style=${{ "--wide": face.size[0], "--high": face.size[1] }}
      onPointerDown=${() => choose("")}>
      <div id="stage" class=${isMoving ? "moving" : ""} aria-busy=${!isCurrent}>
        <img id="face" src=${isMoving ? bare : face.picture} alt=${say("face")} draggable=${false} />
        <div id="frame" style=${frame}>${pieces.map(element)}</div>
      </div>
    </div>
    <div id="tools">${
      chosen
        ? html`<${Chosen} key=${chosen.key} piece=${chosen} save=${save}
            onRemove=${() => placeOfPiece(card, chosen).remove()} />`
        : html`${face.pieces.length > 0 && html`<p>${say("stage_advice")}</p>`}
          ${face.unplaced.length > 0 && html`<p id="unplaced">${say("unplaced")} ${face.unplaced.map(unplaced)}</p>`}`
    }</div>`;
}

/** @param {Piece} piece */
const titleOf = (piece) => piece.name || piece.text || piece.label;

/**
 * Each value is written as it is typed, so that no click can drop it.
 * @param {{ piece: Piece, save: (piece: Piece, values: Values) => void, onRemove: () => void }} props
 */
function Chosen({ piece, save, onRemove }) {
  const [typed, setTyped] = useState({ name: "", text: "" });
  /** @param {"x" | "y" | "size" | "angle"} name */
  const field = (name) => html`<label>${labelOf("icons", name)} <input name=${name} type="number"
    step="any" value=${typed.name === name ? typed.text : rounded(piece[name], 0.1)}
    onBlur=${() => setTyped({ name: "", text: "" })} onInput=${({ target }) => {
      setTyped({ name, text: target.value });
      if (target.value) save(piece, { [name]: target.valueAsNumber });
    }} /></label>`;
  const swatches = Object.entries(setup.colours).map(
    ([color, background]) => html`<button title=${color} aria-label=${color} style=${{ background }}
      onClick=${() => save(piece, { color })}></button>`,
  );
  return html`<div id="chosen" role="group" aria-label=${titleOf(piece)}>
    <div class="numbers">${field("x")}${field("y")}${field("size")}${field("angle")}</div>
    ${
      !piece.card &&
      html`<div id="colours">${swatches}</div>
      <button id="mirror" onClick=${() => save(piece, { mirror: !piece.mirror })}>${say("mirror")}</button>
      <button id="remove" onClick=${onRemove}>${say("remove")}</button>`
    }
  </div>`;
}

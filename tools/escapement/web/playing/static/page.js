// Joins the parts of the page to the news that they show.
import "./clicks.js";
import "./shortcuts.js";
import { keepAwake } from "./awake.js";
import { showScreen } from "./box.js";
import { hush, play } from "./buzzer.js";
import { refused } from "./drawing.js";
import { on } from "./link.js";
import { showExtras, showLinks } from "./more.js";
import { fail, notify, showErrors, stop, warn } from "./notices.js";
import { showProps } from "./props.js";
import { saveResults } from "./results.js";
import { showTable } from "./table.js";
import { showVariants } from "./variants.js";
import { say, speak } from "./words.js";
import { showWorkbench } from "./workbench.js";

on("words", speak);
on("screen", showScreen);
on("tones", play);
on("table", ({ box_only, is_trail = false }) => {
  document.body.classList.toggle("trail", is_trail);
  document.body.classList.toggle("box-only", box_only);
  keepAwake(box_only);
});
on("table", showTable);
on("notice", (notices) => notify(notices.map((each) => say(...each)).join(" ")));
on("notice", refused);
on("errors", showErrors);
on("props", showProps);
on("results", saveResults);
on("workbench", showWorkbench);
on("variants", showVariants);
on("links", showLinks);
on("extras", showExtras);
on("warning", warn);
on("failed", fail);
on("stopped", stop);
on("stopped", hush);

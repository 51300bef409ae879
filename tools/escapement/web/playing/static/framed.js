// The page in a frame beside the editor, which holds its line.
import "./page.js";
import { connect } from "./link.js";

connect(/** @type {any} */ (frameElement).line);

// The page of `escapement export`.
import "./page.js";
import * as inside from "./inside.js";
import { connect } from "./link.js";

connect(inside);

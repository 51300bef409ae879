// The page of `escapement play`.
import "./page.js";
import { connect } from "./link.js";
import * as socket from "./socket.js";

connect(socket);

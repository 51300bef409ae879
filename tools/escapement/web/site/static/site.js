import { keepOffline } from "./keep.js";

keepOffline();

// "Put it on my box": makes the requests of page/parcel.py, and restarts the box whatever happens.
import { BoxError, Repl } from "./repl.js";

const RASPBERRY_PI = 0x2e8a;

// Returns the name of the page's word for how it went, and perhaps a detail.
export async function sendToBox(agent, adventure, showProgress) {
  let port;
  try {
    port = await navigator.serial.requestPort({ filters: [{ usbVendorId: RASPBERRY_PI }] });
    await port.open({ baudRate: 115200 });
  } catch (error) {
    return [error.name === "NotFoundError" ? "" : "port_busy"]; // the first is a closed chooser
  }
  showProgress(0);
  const repl = new Repl(port);
  let answered = false;
  try {
    await repl.interrupt();
    answered = true;
    return [await install(repl, agent, adventure.requests, showProgress)];
  } catch (error) {
    if (error instanceof BoxError) return ["box_error", error.message];
    return [answered ? "cut" : "no_answer"];
  } finally {
    if (answered) await repl.restart().catch(() => {});
    await repl.close();
  }
}

async function install(repl, agent, requests, showProgress) {
  await repl.clearMemory();
  await repl.run(agent);
  for (const [done, request] of requests.entries()) {
    showProgress((done + 1) / (requests.length + 1));
    const refusal = await repl.run(request);
    if (refusal) return refusal;
  }
  return "sent";
}

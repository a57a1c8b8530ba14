import { on, send } from "post-robot/src/public";
import { setup } from "post-robot/src/setup";

setup();

export default { on, send };

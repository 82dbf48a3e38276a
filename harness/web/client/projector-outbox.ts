// The projector shows nobody's account, but a golfer may open it while a submission is unsent.
import { keepDelivering } from "./courier.ts";

keepDelivering();

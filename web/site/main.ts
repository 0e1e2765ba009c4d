import { HyperplaneLab } from "../ui/element.tsx";

customElements.define("hyperplane-lab", HyperplaneLab);

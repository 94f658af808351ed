/** Where the words part, in names that Python runs together. Underscores say it for the rest. */
const CAMEL_CASE = `addComponent addShape bgColor bgPic clearScreen clearStamp clearStamps colorMode
exitOnClick fillColor getCanvas getPen getScreen getShapePoly getShapes getTurtle goTo hideTurtle
isDown isVisible mainLoop numInput onClick onDrag onKey onKeyPress onKeyRelease onRelease
onScreenClick onTimer penColor penDown penSize penUp resetScreen resizeMode screenSize setHeading
setPos setPosition setUndoBuffer setWorldCoordinates setX setY shapeSize shapeTransform shearFactor
showTurtle textInput tiltAngle turtleSize undoBufferEntries xCor yCor`.split(/\s/);

const camelCases = new Map(CAMEL_CASE.map((name) => [name.toLowerCase(), name]));

const camelCaseOf = (name: string): string =>
  camelCases.get(name.replace('_', '')) ?? name.replace(/_(.)/g, (_, first) => first.toUpperCase());

/** The names of a class's methods, with those that it inherits. */
export function methodsOf(prototype: object): string[] {
  if (prototype === Object.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(prototype))
    .filter(([name, { value }]) => typeof value === 'function' && name !== 'constructor')
    .map(([name]) => name);
  return [...own, ...methodsOf(Object.getPrototypeOf(prototype))];
}

/** Gives each method its aliases, and each of those its name in camel case. */
export function addNames(prototype: object, aliases: Record<string, string[]> = {}): void {
  for (const method of methodsOf(prototype)) {
    const value = Reflect.get(prototype, method);
    for (const name of [method, ...(aliases[method] ?? [])]) {
      for (const spelling of [name, camelCaseOf(name)]) {
        if (spelling in prototype) continue;
        Object.defineProperty(prototype, spelling, { value, writable: true, configurable: true });
      }
    }
  }
}

export default (random) => [random.int(1, 500)];

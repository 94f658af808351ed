/* A way out of a maze, found depth-first by recursion.
 *
 *   cc -std=c99 -o maze-recursive maze-recursive.c
 *   ./maze-recursive
 */
#include <stdbool.h>
#include <stdio.h>

enum { FLOOR = 0, PLAYER = 1, WALL = 2, VISITED = 3 };
enum { WIDTH = 10, HEIGHT = 10 };

typedef struct {
  int x, y;
} Cell;

/* In a struct, so that one assignment copies every cell. */
typedef struct {
  int cells[HEIGHT][WIDTH];
} Grid;

/* The start is top left, and the exit bottom right. */
static const Grid MAZE = {{
  {1, 0, 2, 0, 0, 0, 0, 0, 0, 0},
  {0, 0, 2, 2, 2, 2, 0, 0, 0, 0},
  {0, 0, 2, 0, 0, 0, 2, 0, 0, 0},
  {0, 0, 0, 0, 2, 0, 2, 0, 2, 2},
  {2, 0, 2, 0, 0, 0, 2, 0, 0, 2},
  {0, 0, 0, 0, 2, 0, 0, 0, 0, 2},
  {0, 2, 0, 0, 0, 2, 0, 2, 0, 0},
  {0, 2, 0, 2, 0, 0, 0, 0, 2, 0},
  {0, 0, 0, 0, 2, 0, 2, 0, 0, 0},
  {0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
}};

static bool is_inside(Cell cell) {
  return cell.x >= 0 && cell.x < WIDTH &&
         cell.y >= 0 && cell.y < HEIGHT;
}

static bool is_exit(Cell cell) {
  return cell.x == WIDTH - 1 && cell.y == HEIGHT - 1;
}

static void print_grid(const Grid *grid) {
  /* A character for each kind of cell. */
  static const char LOOKS[] = ".@#";
  for (int y = 0; y < HEIGHT; y++) {
    for (int x = 0; x < WIDTH; x++) {
      printf(" %c", LOOKS[grid->cells[y][x]]);
    }
    printf("\n");
  }
}

/* Right, down, left, up: the order in which they are tried. */
enum { DIRECTIONS = 4 };
static const Cell OFFSETS[DIRECTIONS] = {
  {1, 0}, {0, 1}, {-1, 0}, {0, -1},
};

/* No cell is visited twice, so a path always fits. */
typedef struct {
  Cell cells[WIDTH * HEIGHT];
  int size;
} Path;

static Cell neighbour(Cell cell, int direction) {
  cell.x += OFFSETS[direction].x;
  cell.y += OFFSETS[direction].y;
  return cell;
}

/* The edges first: C would read past them without a word. */
static bool is_free(const Grid *grid, Cell cell) {
  return is_inside(cell) && grid->cells[cell.y][cell.x] == FLOOR;
}

/* Tries each free way, and backs out of dead ends. */
static bool explore(Grid *grid, Path *path, Cell cell) {
  grid->cells[cell.y][cell.x] = VISITED;
  path->cells[path->size++] = cell;
  if (is_exit(cell)) return true;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    Cell next = neighbour(cell, direction);
    if (is_free(grid, next) && explore(grid, path, next)) {
      return true;
    }
  }
  path->size--;
  return false;
}

/* Moves the player along the path, cell by cell. */
static void walk_out(Grid *grid, const Path *path) {
  for (int i = 1; i < path->size; i++) {
    Cell from = path->cells[i - 1];
    Cell to = path->cells[i];
    grid->cells[to.y][to.x] = PLAYER;
    grid->cells[from.y][from.x] = FLOOR;
    printf("Move %d: x = %d, y = %d\n", i, to.x, to.y);
  }
}

int main(void) {
  Grid grid = MAZE;
  Grid copy = grid; /* The search marks this one. */
  Path path = {.size = 0};
  Cell start = {0, 0};
  print_grid(&grid);
  if (!explore(&copy, &path, start)) {
    printf("There is no path.\n");
    return 0;
  }
  walk_out(&grid, &path);
  print_grid(&grid);
  return 0;
}

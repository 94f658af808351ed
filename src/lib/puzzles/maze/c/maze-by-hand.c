/* A maze to walk by hand, with W, A, S and D.
 *
 *   cc -std=c99 -o maze-by-hand maze-by-hand.c
 *   ./maze-by-hand
 */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>

enum { FLOOR = 0, PLAYER = 1, WALL = 2 };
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

/* Returns where the player is afterwards. */
static Cell move(Grid *grid, Cell player, int key) {
  Cell next = player;
  switch (key) {
    case 'w': next.y--; break;
    case 'a': next.x--; break;
    case 's': next.y++; break;
    case 'd': next.x++; break;
    default:
      printf("Use W, A, S or D to move, or Q to stop.\n");
      return player;
  }
  /* The edges first: C would read past them without a word. */
  if (!is_inside(next)) {
    printf("That is the edge of the maze.\n");
    return player;
  }
  if (grid->cells[next.y][next.x] == WALL) {
    printf("There is a wall in the way.\n");
    return player;
  }
  grid->cells[next.y][next.x] = PLAYER;
  grid->cells[player.y][player.x] = FLOOR;
  return next;
}

int main(void) {
  Grid grid = MAZE;
  Cell player = {0, 0};
  printf("Reach the bottom right corner.\n");
  printf("Type W, A, S or D, then Enter. Q stops.\n");
  print_grid(&grid);
  while (!is_exit(player)) {
    int key = tolower(getchar());
    if (key == EOF || key == 'q') return 0;
    if (isspace(key)) continue;
    player = move(&grid, player, key);
    printf("x = %d, y = %d\n", player.x, player.y);
    print_grid(&grid);
  }
  printf("You are out.\n");
  return 0;
}

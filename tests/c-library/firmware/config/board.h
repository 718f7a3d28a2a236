/* What a project gives every file through -include. Only its own include folders lead here. */
#define BOARD_HAS_A_BUTTON 1

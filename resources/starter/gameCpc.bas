10 REM A starter game, written by Filma and yours to change.
20 REM Steer with the arrows, Q A O P or a joystick. Space fires.
30 e={{address}}:IF HIMEM>=e THEN MEMORY e-1:REM The engine goes above BASIC.
40 LOAD"ENGINE.BIN",e:CALL e+{{install}}
50 DEFINT a-d,f-z:a=0:b=0
60 enemies={{enemies}}:shot=enemies:hero=shot+1:REM Each has a slot. Enemies come first.
70 REM --- A new game
80 score=0:lives=3:|SCENE,{{scene}},{{across}},{{down}}:GOSUB 310
90 |SHOT,shot,{{shot_dx}},0,{{shot_sprite}},hero:|ANIMATE,shot,{{shot_animation}},{{shot_pause}}
100 GOSUB 290:|STEER,hero,{{hero_dx}},{{hero_dy}}:|ANIMATE,hero,{{hero_animation}},{{hero_pause}}
110 REM --- A new wave
120 RESTORE:alive=enemies
130 FOR i=0 TO enemies-1:READ s,x,y,dx,dy,n,p
140 |PUT,i,s,x,y:|STEP,i,dx,dy:|ANIMATE,i,n,p
150 NEXT
160 REM --- TICK moves and draws everything. Then a is the shot or the hero, if it has hit something.
170 |TICK,@a:IF a=255 THEN 170
180 |HIT,a,@b:|HIDE,b:alive=alive-1
190 IF a=shot THEN |HIDE,shot:score=score+10 ELSE lives=lives-1:GOSUB 290
200 |DRAW:GOSUB 310
210 IF lives=0 THEN 250
220 IF alive=0 THEN 120
230 GOTO 170
240 REM --- The end. Fire starts another game.
250 LOCATE 12,1:PRINT "THE END":FOR i=1 TO 1000:NEXT
260 IF INKEY(47)<0 AND JOY(0)<16 THEN 260
270 GOTO 80
280 REM --- Puts the hero at its start
290 |PUT,hero,{{hero_sprite}},{{hero_x}},{{hero_y}}:RETURN
300 REM --- Shows the score
310 LOCATE 1,1:PRINT USING "SCORE #### LIVES #";score;lives:RETURN
320 REM --- Each enemy's sprite, x, y, step across and down, animation and pause
{{cast}}

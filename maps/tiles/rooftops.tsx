<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="rooftops" tilewidth="64" tileheight="64" tilecount="672" columns="32">
 <image source="rooftops.png" width="2048" height="1344" />
 <tile id="0">
  <properties>
   <property name="stamp" value="dome 6" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="6" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="stamp" value="dome 5" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="5" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="stamp" value="dome 4" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="dome 3" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="stamp" value="dome 2" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="stamp" value="cornice" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="stamp" value="tile wing north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="stamp" value="tile dormer north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="stamp" value="slate dormer north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="stamp" value="slate wing north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="stamp" value="shingle wing north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="stamp" value="shingle dormer north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="stamp" value="thatch wing north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="stamp" value="thatch dormer north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="stamp" value="old tile wing north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="stamp" value="old tile dormer north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="stamp" value="shake dormer north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="stamp" value="shake wing north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="stamp" value="copper wing north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="stamp" value="copper dormer north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="stamp" value="tile dormer east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="stamp" value="tile wing east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="stamp" value="slate wing east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="stamp" value="pediment 5 north" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="stamp" value="pediment 6 north" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="stamp" value="slate dormer east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="stamp" value="shingle wing east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="stamp" value="shingle dormer east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="stamp" value="thatch wing east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="stamp" value="thatch dormer east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="stamp" value="old tile wing east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="stamp" value="old tile dormer east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="stamp" value="shake wing east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="stamp" value="shake dormer east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="stamp" value="copper dormer east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="stamp" value="copper wing east" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="stamp" value="pediment 5 east" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="stamp" value="pediment 6 east" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="stamp" value="tile dormer south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="stamp" value="slate dormer south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="stamp" value="shingle dormer south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="stamp" value="tile wing south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="stamp" value="slate wing south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="stamp" value="shingle wing south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="stamp" value="thatch wing south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="stamp" value="thatch dormer south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="stamp" value="old tile wing south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="stamp" value="old tile dormer south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="stamp" value="shake wing south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="stamp" value="shake dormer south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="stamp" value="copper wing south" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="stamp" value="copper dormer south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="stamp" value="pediment 5 south" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="stamp" value="tile dormer west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="stamp" value="tile wing west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="stamp" value="slate dormer west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="stamp" value="shingle dormer west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="stamp" value="thatch dormer west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="stamp" value="old tile dormer west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="stamp" value="slate wing west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="stamp" value="shake dormer west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="stamp" value="pediment 6 south" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="stamp" value="shingle wing west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="stamp" value="thatch wing west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="stamp" value="old tile wing west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="stamp" value="shake wing west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="stamp" value="copper wing west" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="stamp" value="copper dormer west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="stamp" value="pediment 5 west" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="stamp" value="pediment 6 west" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
</tileset>
